/* A bot for classic: the centre, else a corner, else an edge.
   Build it with: cc -o centre_first centre_first.c */
#include <stdio.h>

int main(void) {
    const int favourites[9] = {4, 0, 2, 6, 8, 1, 3, 5, 7};
    int s[9]; /* Row by row: 0 is empty, 1 is X and 2 is O. */
    while (scanf(" {\"squares\":[%d,%d,%d,%d,%d,%d,%d,%d,%d]%*[^\n]",
                 &s[0], &s[1], &s[2], &s[3], &s[4], &s[5], &s[6], &s[7], &s[8]) == 9) {
        int choice = 0;
        while (s[favourites[choice]] != 0) {
            choice++;
        }
        printf("%d %d\n", favourites[choice] / 3, favourites[choice] % 3);
        fflush(stdout);
    }
    return 0;
}
