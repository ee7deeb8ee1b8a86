// says: over the memory limit of 128 MB
for (const hoard = []; ;) hoard.push(Buffer.alloc(1 << 24, 1));
