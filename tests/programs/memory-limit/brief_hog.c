#include <stdlib.h>
#include <string.h>

char *volatile kept;

// It ends at once, so only its peak can tell.
int main(void) {
    memset(kept = malloc(250 << 20), 1, 250 << 20);
}
