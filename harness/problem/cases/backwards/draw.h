// One try at an input. Each place in the validator that reads a value is a site, and draws in one manner for
// the whole try. Paths, trees, permutations, sorted lists and grids with one marker all fall out of that.
#pragma once
#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace backwards {
using Int = long long;

// The first five are the themes that source.ts asks for by number.
enum Manner {
  FRESH, RISING, FALLING, HIGHEST, NEAR,
  RANDOM, LOWEST, BELOW, TINY, SPREAD, RISING_AHEAD, EARLIER, ONCE_EACH, LOWER, ABOVE_LAST, UP_TO_LAST,
  ECHO, ECHO_2, ECHO_3, SAMPLE, MANNERS
};

using Hash = unsigned long long;

inline Hash mixed(Hash bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9 + 1;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

// The standard sets would take most of a try's time, as validators are built with little optimisation.
struct Hashes {
  std::vector<Hash> slots = std::vector<Hash>(16);
  Hash size = 0;

  Hash &slotOf(Hash hash) {
    Hash *all = slots.data(), mask = slots.size() - 1, at = hash & mask;
    while (all[at] != 0 && all[at] != hash) at = (at + 1) & mask;
    return all[at];
  }
  bool has(Hash hash) { return slotOf(hash) != 0; }
  void add(Hash hash) {
    size += !has(hash), slotOf(hash) = hash;
    if (2 * size < slots.size()) return;
    for (Hash old : std::exchange(slots, std::vector<Hash>(4 * slots.size())))
      if (old != 0) slotOf(old) = old;
  }
  void clear() {
    if (size > 0) slots.assign(16, 0), size = 0;
  }
};

struct Site {
  Int calls = 0, last = 0, most = 0, high = 0;
  // The last line of the input that it drew on, and how many sites had drawn there before it.
  Int row = -1;
  int place = 0;
  bool repeats = false;
  std::string name;
  Manner chosen = MANNERS;
  Hashes rows;
};

struct Plan {
  // The sites that do not go by the theme.
  std::map<int, Manner> manners;
  // The values, by their place in the input, that broke a rule, and how often.
  std::map<Int, int> redraws;
};

struct Abandoned {
  bool isTooLarge;
};

// A small try holds every number to this, and so takes microseconds.
constexpr Int SMALL = 32;
constexpr Int MOST_SMALL_UNITS = 200000, MOST_UNITS = 12000000, MOST_BYTES = 60000000;

constexpr Int MOST_FRESH = 2000000;
constexpr std::string_view TESTS[] = {"T", "t", "tc", "TC", "tests", "test_cases", "cases"};

struct Try {
  // These stay from try to try.
  Manner theme = FRESH;
  Int seed = 0, rounds = 1;
  // The length of a lone word whose pattern sets no limit, or 0 for a short one.
  Int freeLength = 0;
  bool isSmall = true, obeysRules = true, mustClose = false;
  std::vector<std::string> sampleWords, closingWords;
  std::map<int, Site> sites;

  Plan plan;
  std::string text;
  // Numbers and letters so far, which is how an input's size is measured.
  Int units = 0, eofAsks = 0, closed = -1, testsBound = 0;
  bool guessedLength = false;
  // The sites in the order of their first use, and those of numbers in the order of their last.
  std::vector<int> used, latest;
  Hashes onLine;
  Hash state = 0, lineHash = 0;
  int sitesOnLine = 0;
  Int row = 0;

  void start(const Plan &next) {
    plan = next;
    text.clear(), used.clear(), latest.clear();
    units = eofAsks = 0, closed = -1, guessedLength = false, state = seed;
    for (auto &[line, site] : sites) site.calls = site.most = 0, site.chosen = MANNERS, site.rows.clear();
    for (auto [line, manner] : plan.manners) sites[line].chosen = manner;
    startLine();
  }

  void startLine() {
    onLine.clear();
    lineHash = sitesOnLine = 0, row++;
  }

  Int uniform(Int low, Int high) {
    Hash span = (Hash)high - low + 1, bits = mixed(state += 0x9e3779b97f4a7c15);
    return low + (span ? bits % span : bits);
  }

  void count(Int more) {
    units += more;
    if (units > (isSmall ? MOST_SMALL_UNITS : MOST_UNITS) || (Int)text.size() > MOST_BYTES) throw Abandoned{true};
  }

  Site &visit(int line) {
    Site &site = sites[line];
    if (site.calls++ == 0) used.push_back(line);
    site.repeats |= site.calls > 1;
    return site;
  }

  static Manner mannerOf(const Site &site, Manner usual) { return site.chosen == MANNERS ? usual : site.chosen; }

  // An input with no count ends as its sample does, once its first site has had its rounds.
  bool isClosing(int line) {
    if (closed < 0 && mustClose && !used.empty() && line == used[0] && sites[line].calls >= rounds) closed = 0;
    return closed >= 0;
  }

  std::string closingWord() { return closed < (Int)closingWords.size() ? closingWords[closed++] : "0"; }

  // The number that the `back`th latest of the other sites drew.
  Int echo(int line, int back) {
    for (auto other = latest.rbegin(); other != latest.rend(); ++other)
      if (*other != line && back-- == 0) return sites[*other].last;
    return 1;
  }

  // Not on this line yet, and not making the line like an earlier one, in any order.
  Int fresh(Site &site, Int low, Int high) {
    Int value = uniform(low, high);
    bool isRow = onLine.size < 4 && site.calls < MOST_FRESH;
    bool hasRoom = (Hash)high - low >= (onLine.size == 0 ? site.rows.size : onLine.size) && onLine.size < MOST_FRESH;
    // Where most values are taken, the next free one is nearer than a lucky draw.
    for (int tries = 0; hasRoom && tries < (site.place > 0 ? 20 : 4000); tries++) {
      if (!onLine.has(mixed(value)) && !(isRow && site.rows.has(lineHash + mixed(value)))) break;
      value = tries < 20 || value == high ? uniform(low, high) : value + 1;
    }
    if (isRow) site.rows.add(lineHash + mixed(value));
    return value;
  }

  Int inManner(Manner manner, Site &site, int line, Int index, Int low, Int high) {
    Hash span = (Hash)high - low, size = std::max(span, span + 1);
    auto above = [&](Hash steps) -> Int { return low + std::min(steps, span); };
    // Each site of a row starts one higher, and each lap spreads them wider, so no edge repeats.
    auto counted = [&](int ahead) -> Int { return (index + ahead * (1 + index / size)) % size; };
    Int zero = std::clamp<Int>(0, low, high);
    switch (manner) {
      case FRESH: return fresh(site, low, high);
      case LOWER: return fresh(site, low, high - (span + 15) / 16);
      case ABOVE_LAST: return fresh(site, std::clamp(echo(line, 0) + 1, low, high), high);
      case UP_TO_LAST: return uniform(low, std::clamp(echo(line, 0), low, high));
      case RISING: return low + counted(site.place);
      case RISING_AHEAD: return low + counted(site.place + 1);
      case FALLING: return high - counted(site.place);
      case HIGHEST: return high;
      case BELOW: return std::max(low, high - 1);
      case NEAR: return uniform(high - span / 16, high);
      case LOWEST: return low;
      case TINY: return uniform(zero, std::min(high, zero + 2));
      case SPREAD: return above(span >> uniform(1, 1 + std::log2(size)));
      case EARLIER: return uniform(low, above(index));
      case ONCE_EACH: return index < size ? high - index : low;
      case ECHO: case ECHO_2: case ECHO_3: return std::clamp(echo(line, manner - ECHO), low, high);
      default: return uniform(low, high);
    }
  }

  // A site that is used once is most often a size, so it is at its highest unless the plan says otherwise.
  Int draw(int line, Int low, Int high, Manner ifRepeated) {
    if (low > high) throw Abandoned{false};
    if (isSmall) low = std::max(low, std::min(high, -SMALL)), high = std::min(high, std::max(low + 4, SMALL));
    Site &site = visit(line);
    Int value = inManner(mannerOf(site, site.repeats ? ifRepeated : HIGHEST), site, line, site.calls - 1, low, high);
    if (auto again = plan.redraws.find(units); again != plan.redraws.end())
      value = low + mixed(state + again->second) % std::max<Hash>(1, (Hash)high - low + 1);
    site.high = high, site.most = site.calls == 1 ? value : std::max(site.most, value);
    return value;
  }

  Int number(int line, Int low, Int high, std::string_view name) {
    // Statements seldom bound the number of tests, and validators then make a bound up.
    if (units == 0 && low <= 1 && std::count(std::begin(TESTS), std::end(TESTS), name))
      testsBound = high, high = std::min(high, rounds);
    Site &site = sites[line];
    if (site.row != row) site.row = row, site.place = sitesOnLine++;
    Int value = isClosing(line) ? std::clamp(std::atoll(closingWord().c_str()), low, std::max(low, high))
                                : draw(line, low, high, theme);
    if (site.calls == 1) site.name = name;
    site.last = value;
    if (latest.empty() || latest.back() != line) {
      latest.erase(std::remove(latest.begin(), latest.end(), line), latest.end());
      latest.push_back(line);
    }
    if (onLine.size < MOST_FRESH) onLine.add(mixed(value)), lineHash += mixed(value);
    count(1);
    return value;
  }
};

inline Try now;
}  // namespace backwards
