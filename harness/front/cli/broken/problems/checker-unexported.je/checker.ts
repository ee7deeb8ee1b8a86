export const check = () => true;
