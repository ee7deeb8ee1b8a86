// says: runs the class Main
public class Doubler {
  public static class Helper {}
  public static void main(String[] args) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); }
}
