#include <math.h>
#include <stdio.h>
int main(void) { int new; scanf("%d", &new); printf("%.0f\n", sqrt(4.0 * new * new)); }
