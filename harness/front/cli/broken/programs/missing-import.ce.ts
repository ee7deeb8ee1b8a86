// says: no such file
import "./nowhere.ts";
