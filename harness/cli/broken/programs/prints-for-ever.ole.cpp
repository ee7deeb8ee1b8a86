#include <cstdio>
int main() { for (;;) puts("42"); }
