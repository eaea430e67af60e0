import java.util.*;

/* public class Decoy { void main( */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        Set<List<Integer>> apples = new HashSet<>();
        for (int k = in.nextInt(); k > 0; k--) apples.add(List.of(in.nextInt(), in.nextInt()));
        char[] turns = new char[10_000];
        for (int l = in.nextInt(); l > 0; l--) turns[in.nextInt()] = in.next().charAt(0); // crashes
        Deque<List<Integer>> body = new ArrayDeque<>(List.of(List.of(1, 1)));
        int[] steps = {0, 1, 0, -1};
        int row = 1, column = 1, way = 0, second = 0;
        while (true) {
            second++;
            row += steps[way];
            column += steps[(way + 1) % 4];
            List<Integer> head = List.of(row, column);
            if (row < 1 || column < 1 || row > n || column > n || body.contains(head)) break;
            body.addLast(head);
            if (!apples.remove(head)) body.removeFirst();
            if (turns[second] != 0) way = (way + (turns[second] == 'D' ? 1 : 3)) % 4;
        }
        System.out.println(second);
    }
}
