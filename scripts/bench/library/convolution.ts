// The product of two polynomials of n terms, modulo 998,244,353.
import { convolve } from "../../../problems/lib/convolution.ts";
import { readInt, readInts } from "../../../problems/lib/reader.ts";
import { printInts } from "../../../problems/lib/writer.ts";

const n = readInt();
printInts(convolve(readInts(n), readInts(n), 998_244_353));
