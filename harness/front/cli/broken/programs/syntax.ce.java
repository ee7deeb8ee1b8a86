// says: syntax.ce.java:2
class Main { int x = ; }
