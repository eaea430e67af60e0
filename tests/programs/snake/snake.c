#include <stdio.h>

int board[102][102], rows[10300] = {1}, columns[10300] = {1};
char turns[10300];

int main(void) {
    int side, count, row, column, second = 0, tail = 0, down = 0, right = 1;
    scanf("%d %d", &side, &count);
    while (count-- && scanf("%d %d", &row, &column)) board[row][column] = 1;
    scanf("%d", &count);
    while (count-- && scanf("%d", &row)) scanf(" %c", &turns[row]);
    board[1][1] = 2; // the start
    for (row = column = 1;;) {
        second++, row += down, column += right;
        if (row < 1 || column < 1 || row > side || column > side || board[row][column] == 2) break;
        if (!board[row][column]) board[rows[tail]][columns[tail]] = 0, tail++;
        board[rows[second] = row][columns[second] = column] = 2;
        if (turns[second]) {
            int sign = turns[second] == 'D' ? 1 : -1, was = down;
            down = sign * right, right = -sign * was;
        }
    }
    printf("%d\n", second); // the answer
    return 0;
}
