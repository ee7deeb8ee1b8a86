// says: ended early
process.exit(0);
