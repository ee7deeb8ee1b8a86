// Stands in for testlib when a validator is run backwards: each read draws a value and prints it, and a rule
// that does not hold abandons the try. It has the calls that validators use, under testlib's names.
#pragma once
// Validators count on testlib to include these.
#include <cassert>
#include <cctype>
#include <climits>
#include <cstdarg>
#include <cstdint>
#include <functional>
#include <limits>
#include <set>
#include "climb.h"
#include "words.h"

#define BACKWARDS_SITE std::string_view name = "", int line = __builtin_LINE()
#define ensure(held) ((held) || !backwards::now.obeysRules ? void() : throw backwards::Abandoned{false})
#define ensuref(held, ...) ensure(held)
#define quitf(...) throw backwards::Abandoned{false}

struct pattern : std::string {
  pattern(const std::string &text) : std::string(text) {}
};

struct InStream {
  backwards::Try &now = backwards::now;

  long long readLong(long long low, long long high, BACKWARDS_SITE) {
    long long value = now.number(line, low, high, name);
    now.text += std::to_string(value);
    return value;
  }
  std::vector<long long> readLongs(int count, long long low, long long high, std::string_view name = "",
                                   int = 1, int line = __builtin_LINE()) {
    std::vector<long long> values;
    for (int index = 0; index < count; index++) {
      if (index > 0) readSpace();
      values.push_back(readLong(low, high, name, line));
    }
    return values;
  }
  int readInt(int low, int high, BACKWARDS_SITE) { return readLong(low, high, name, line); }
  std::vector<int> readInts(int count, int low, int high, std::string_view name = "", int = 1,
                            int line = __builtin_LINE()) {
    std::vector<long long> values = readLongs(count, low, high, name, 1, line);
    return {values.begin(), values.end()};
  }
  unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high, BACKWARDS_SITE) {
    return readLong(low, std::min<unsigned long long>(high, LLONG_MAX), name, line);
  }
  // With no range given, only a small value is likely to be legal.
  int readInt(int line = __builtin_LINE()) { return now.guessedLength = true, readLong(0, 100, "", line); }
  long long readLong(int line = __builtin_LINE()) { return readInt(line); }

  double readStrictDouble(double low, double high, int leastPlaces, int mostPlaces, BACKWARDS_SITE) {
    int places = std::clamp(2, leastPlaces, mostPlaces);
    double unit = std::pow(10, std::min(places, 2));
    double value = now.number(line, std::ceil(low * unit), std::floor(high * unit), "") / unit;
    char text[400];
    std::snprintf(text, sizeof text, "%.*f", places, value);
    now.text += text;
    return value;
  }
  double readDouble(double low, double high, BACKWARDS_SITE) { return readStrictDouble(low, high, 1, 1, name, line); }

  std::string readToken(const std::string &form = "", BACKWARDS_SITE) { return backwards::word(line, form); }
  std::string readWord(const std::string &form = "", BACKWARDS_SITE) { return readToken(form, name, line); }
  std::string readLine(const std::string &form = "", BACKWARDS_SITE) {
    std::string text = readToken(form, name, line);
    readEoln();
    return text;
  }
  std::string readString(const std::string &form = "", BACKWARDS_SITE) { return readLine(form, name, line); }

  std::vector<std::string> readTokens(int count, const std::string &form = "", BACKWARDS_SITE) {
    std::vector<std::string> words;
    for (int index = 0; index < count; index++) {
      if (index > 0) readSpace();
      words.push_back(readToken(form, name, line));
    }
    return words;
  }

  char readChar(char letter) { return now.text += letter, letter; }
  char readChar() {
    std::string letters = backwards::sampleLetters();
    return now.count(1), readChar(letters.empty() ? 'a' : letters[now.uniform(0, letters.size() - 1)]);
  }
  char nextChar() { return readChar(); }
  // A validator looks ahead to see whether the line goes on.
  char curChar() { return now.uniform(0, 3) == 0 ? '\n' : ' '; }
  bool eoln() { return curChar() == '\n' && (readEoln(), true); }
  void skipBlanks() {
    if (!now.text.empty() && !std::isspace(now.text.back())) readEoln();
  }
  char readSpace() { return readChar(' '); }
  void readEoln() { readChar('\n'), now.startLine(); }
  // A survey has its count by now, and the checks that follow may not survive an illegal input.
  void readEof() {
    if (!now.obeysRules) throw backwards::Abandoned{false};
  }
  bool eof() { return now.eofAsks++ >= now.rounds; }
  bool seekEof() { return eof(); }
  void setTestCase(int) {}
};

inline InStream inf;

inline void registerValidation(int, char **arguments) { backwards::takeOver(arguments); }
inline void setTestCase(int) {}
inline void unsetTestCase() {}

template <class Value>
std::string vtos(const Value &value) {
  std::ostringstream text;
  text << value;
  return text.str();
}
template <class Value>
std::string toString(const Value &value) { return vtos(value); }

inline std::string format(const char *form, ...) {
  char text[1000];
  va_list values;
  va_start(values, form);
  std::vsnprintf(text, sizeof text, form, values);
  va_end(values);
  return text;
}
