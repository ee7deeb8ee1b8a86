// says: 128 MB
for (const hoard = []; ;) hoard.push(Array(100000).fill(0.5));
