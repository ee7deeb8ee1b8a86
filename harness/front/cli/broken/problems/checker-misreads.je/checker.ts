export default ({ input }) => input.int() > input.int();
