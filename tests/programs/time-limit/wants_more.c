#include <stdio.h>

// It waits for input that never comes.
int main(void) {
    while (getchar() != 0) {}
}
