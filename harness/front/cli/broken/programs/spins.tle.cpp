// says: over the time limit of 1 s
int main() { for (volatile int i = 0;; ) i = 1; }
