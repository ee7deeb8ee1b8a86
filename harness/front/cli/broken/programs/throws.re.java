// says: throws.re.java:3: java.lang.NumberFormatException
class Main {
  public static void main(String[] args) { Integer.parseInt("x"); }
}
