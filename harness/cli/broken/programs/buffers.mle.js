for (const hoard = []; ;) hoard.push(Buffer.alloc(1 << 24, 1));
