// says: syntax.ce.cpp:2:
int main() { return x; }
