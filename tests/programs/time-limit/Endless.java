public class Endless {
    public static void main(String[] arguments) {
        while (true) {}
    }
}
