// Files that the bundler reads in as text.
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.sql" {
  const text: string;
  export default text;
}

// Pyodide gives this part no types of its own.
declare module "pyodide/pyodide.asm.mjs" {
  const create: never;
  export default create;
}
