export default () => JSON.parse("{");
