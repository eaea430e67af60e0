import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer items;
    static int[][] board = new int[102][102];
    static Map<Integer, String> turns = new HashMap<>();
    static int second;

    static int next() throws IOException {
        items.nextToken();
        return (int) items.nval;
    }

    public static void main(String[] arguments) throws IOException {
        items = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int side = next(), row = 1, column = 1, down = 0, right = 1;
        for (int k = next(); k > 0; k--) board[next()][next()] = 1;
        for (int l = next(); l > 0; l--) {
            int when = next();
            next();
            turns.put(when, items.sval);
        }
        Deque<int[]> body = new ArrayDeque<>();
        body.add(new int[] {1, 1});
        board[1][1] = 2; // the start
        while (true) {
            second++;
            row += down;
            column += right;
            if (row < 1 || column < 1 || row > side || column > side || board[row][column] == 2) break;
            if (board[row][column] == 0) {
                int[] tail = body.poll();
                board[tail[0]][tail[1]] = 0;
            }
            board[row][column] = 2;
            body.add(new int[] {row, column});
            if (turns.containsKey(second)) {
                int sign = turns.get(second).equals("D") ? 1 : -1, was = down;
                down = sign * right;
                right = -sign * was;
            }
        }
        System.out.println(second); // the answer
    }
}
