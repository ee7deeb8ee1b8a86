export default () => "never good enough";
