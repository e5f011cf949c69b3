// The bundler and the test runner both turn these files into a string.
declare module "*.csv" {
  const text: string;
  export default text;
}
declare module "*.md" {
  const text: string;
  export default text;
}
