package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	input := bufio.NewReader(os.Stdin)
	var side, count, row, column, second int
	var board [102][102]int
	turns := map[int]string{}
	for fmt.Fscan(input, &side, &count); count > 0; count-- {
		fmt.Fscan(input, &row, &column)
		board[row][column] = 1
	}
	for fmt.Fscan(input, &count); count > 0; count-- {
		var letter string
		fmt.Fscan(input, &row, &letter)
		turns[row] = letter
	}
	body := [][2]int{{1, 1}}
	board[1][1] = 2 // the start
	row, column, down, right := 1, 1, 0, 1
	for {
		second, row, column = second+1, row+down, column+right
		if row < 1 || column < 1 || row > side || column > side || board[row][column] == 2 {
			break
		}
		if board[row][column] == 0 {
			board[body[0][0]][body[0][1]], body = 0, body[1:]
		}
		board[row][column], body = 2, append(body, [2]int{row, column})
		switch turns[second] {
		case "D":
			down, right = right, -down
		case "L":
			down, right = -right, down
		}
	}
	fmt.Println(second) // the answer
}
