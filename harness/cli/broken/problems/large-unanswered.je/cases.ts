export default { large: { big: () => [1] } };
