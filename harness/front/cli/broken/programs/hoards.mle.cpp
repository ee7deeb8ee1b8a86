// says: over the memory limit of 128 MB
#include <cstring>
char* volatile kept;
int main() { for (;;) memset(kept = new char[1 << 22], 1, 1 << 22); }
