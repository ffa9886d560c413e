import java.util.Scanner;

/** Prints the answer for each array on standard input, from the Solution in the package args[0] and its method args[1]. */
class Driver {
    public static void main(String[] args) throws ReflectiveOperationException {
        // A judge's Solution is not public, so only reflection reaches it from here.
        var solution = Class.forName(args[0] + ".Solution");
        var constructor = solution.getDeclaredConstructor();
        var method = solution.getDeclaredMethod(args[1], int[].class);
        constructor.setAccessible(true);
        method.setAccessible(true);

        var in = new Scanner(System.in);
        while (in.hasNextInt()) {
            var nums = new int[in.nextInt()];
            for (int i = 0; i < nums.length; i++) {
                nums[i] = in.nextInt();
            }
            System.out.println(method.invoke(constructor.newInstance(), nums));
        }
    }
}
