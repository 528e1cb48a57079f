/** Each reads the input "1 0\nabc\n". */

export const PYTHON = ["print(input())"];

export const JAVASCRIPT = ["console.log(1)"];
