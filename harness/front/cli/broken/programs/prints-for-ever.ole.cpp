// says: more than 1 MB of output
#include <cstdio>
int main() { for (;;) puts("42"); }
