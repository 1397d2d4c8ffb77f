// Prints the package's layouts as assertions for a C compiler.
import { LAYOUTS } from "tiltyard";

for (const [name, { size, offsets }] of Object.entries(LAYOUTS)) {
  console.log(`_Static_assert(sizeof(${name}) == ${size}, "");`);
  for (const [field, offset] of Object.entries(offsets)) {
    console.log(`_Static_assert(offsetof(${name}, ${field}) == ${offset}, "");`);
  }
}
