# says: got "debug"
open("/dev/stdout", "w").write("debug\n")
open("/dev/stdout", "w").write("42\n")
