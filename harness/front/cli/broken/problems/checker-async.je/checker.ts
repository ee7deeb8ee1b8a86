export default async () => false;
