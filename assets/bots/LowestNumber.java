import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/** A bot for the numerical games: its lowest number, on the first empty square. */
public class LowestNumber {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            // The first brackets hold the squares, row by row, with 0 for empty.
            List<String> squares = Arrays.asList(input.nextLine().split("[\\[\\]]")[1].split(","));
            long marks = squares.stream().filter(square -> !square.equals("0")).count();
            int number = marks % 2 == 0 ? 1 : 2;
            while (squares.contains(String.valueOf(number))) {
                number += 2;
            }
            int size = (int) Math.sqrt(squares.size());
            int square = squares.indexOf("0");
            System.out.println(number + " at " + square / size + "," + square % size);
        }
    }
}
