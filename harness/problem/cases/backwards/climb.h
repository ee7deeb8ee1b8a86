// The search for a plan that the validator accepts. It calls the validator's own main again and again: first on
// small inputs, changing the manner of a site near each failure, and then at full size.
//
//   survey                                  prints: rounds, mustClose, and the size that the ranges alone allow
//   large THEME ROUNDS MUST_CLOSE SIZE      writes 0.in, and prints: whether it is half of SIZE, a size and its name
//   small THEME ROUNDS MUST_CLOSE COUNT     writes up to COUNT small inputs
//
// A sample comes on standard input. What is written first survives a crash of the validator.
#pragma once
#include <cmath>
#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>
#include "draw.h"

#define BACKWARDS_TEXT(name) #name
#define BACKWARDS_SYMBOL(prefix, name) BACKWARDS_TEXT(prefix) name
// C++ lets nobody call main by name, and its parameters may be either form.
extern "C" int backwards_main(int, char **) __asm__(BACKWARDS_SYMBOL(__USER_LABEL_PREFIX__, "main"));

namespace backwards {
constexpr double MOST_SECONDS = 1.2;
constexpr int SMALL_TRIES = 400, MOST_REDRAWS = 40;
// The bound that testcase.ac's validators give a number of tests where the statement has none.
constexpr Int MADE_UP_BOUND = 100000, TINY_TEST = 100;
constexpr Int LONGEST_WORD = 2000000;

inline char **arguments;
inline std::mt19937 chance;

struct Outcome {
  bool isLegal, isTooLarge;
  Int units;
  int dullSites;
  // A legal input of half the size is as good as one that fails at its very end.
  double score() const { return isTooLarge ? 0 : isLegal ? 2 * units * std::pow(0.9, dullSites) + 1 : units; }
};

// Values that are all the same hide most mistakes.
inline int dullSites(const Plan &plan) {
  return std::count_if(plan.manners.begin(), plan.manners.end(), [](auto &chosen) {
    auto [line, manner] = chosen;
    return now.sites[line].calls > 1 && (manner == HIGHEST || manner == LOWEST || manner == BELOW || manner >= ECHO);
  });
}

inline Outcome run(const Plan &plan) {
  now.start(plan);
  try {
    return {backwards_main(1, arguments) == 0, false, now.units, dullSites(plan)};
  } catch (Abandoned &abandoned) {
    return {false, abandoned.isTooLarge, now.units};
  } catch (std::exception &) {
    return {false, false, now.units};
  }
}

inline bool hasTime(double share = 1) { return std::clock() < share * MOST_SECONDS * CLOCKS_PER_SEC; }

inline Plan mutated(Plan plan) {
  plan.redraws.clear();
  do {
    if (now.used.empty()) break;
    int back = chance() % 2 ? chance() % now.used.size() : chance() % std::min<size_t>(3, now.used.size());
    int line = now.used.rbegin()[back];
    if (chance() % 5 == 0) plan.manners.erase(line);
    else plan.manners[line] = Manner(chance() % MANNERS);
  } while (chance() % 2);
  return plan;
}

// A rule that seldom fails, such as u != v among many nodes, is met by drawing the last value again.
inline Outcome runRedrawing(Plan &plan) {
  Outcome outcome = run(plan);
  for (int redraws = 0; !outcome.isLegal && !outcome.isTooLarge && redraws < MOST_REDRAWS && hasTime(); redraws++) {
    Plan next = plan;
    next.redraws[outcome.units - 1]++;
    Outcome after = run(next);
    if (after.score() < outcome.units + 20) return after.isLegal ? (plan = next, after) : outcome;
    plan = next, outcome = after;
  }
  return outcome;
}

// Returns whether `plan` has become legal at half of `goal`. `onLegal` sees every legal try.
template <class Seen>
bool climb(Plan &plan, Int goal, int tries, Seen onLegal) {
  Outcome best{};
  for (Plan next = plan; tries-- > 0 && hasTime(); next = mutated(plan)) {
    Outcome outcome = runRedrawing(next);
    if (outcome.isLegal) onLegal(outcome);
    if (outcome.score() >= best.score()) best = outcome, plan = next;
    if (best.isLegal && 2 * best.units >= goal) return true;
  }
  return false;
}

// Changes that were not needed would only make the input duller.
inline void undoNeedless(Plan &plan) {
  double score = run(plan).score();
  for (auto [line, manner] : std::map(plan.manners)) {
    Plan plainer = plan;
    plainer.manners.erase(line);
    if (Outcome outcome = run(plainer); outcome.isLegal && 1.2 * outcome.score() >= score) plan = plainer;
  }
}

inline void survey() {
  auto tell = [](Int size) { std::cout << now.rounds << ' ' << now.mustClose << ' ' << size << std::endl; };
  now.obeysRules = false, now.theme = HIGHEST;
  now.mustClose = run({}).isTooLarge;
  tell(0);
  now.isSmall = false;
  Int size = run({}).units;
  bool isOpen = now.closed >= 0 || now.eofAsks > 0, isTiny = size <= TINY_TEST;
  now.rounds = !isTiny ? 2 : now.testsBound % MADE_UP_BOUND == 0 && now.testsBound <= MADE_UP_BOUND ? 10 : now.testsBound;
  // How many lines may come before a closing one is not known, so no size is surely the largest.
  tell(!isTiny ? size : isOpen ? 0 : run({}).units);
}

inline void save(int index) { std::ofstream(std::to_string(index) + ".in", std::ios::binary) << now.text; }

// The first site that could count the input's values; if they are few, the first after any count of tests.
inline void describe(Int goal) {
  const Site *scale = nullptr;
  for (int line : now.used) {
    const Site &site = now.sites[line];
    bool isTestCount = now.testsBound > site.high && line == now.used[0];
    if (!scale && !isTestCount && !site.name.empty() && site.calls <= now.rounds && site.high > 1) scale = &site;
  }
  bool isHigh = !scale || now.units > 1000 || 2. * scale->most >= scale->high;
  std::cout << (goal > 0 && 2 * now.units >= goal && isHigh && !now.guessedLength);
  if (scale) std::cout << ' ' << scale->most << ' ' << scale->name;
  std::cout << std::endl;
}

// Where only a rule bounds a word's length, the bound is found by trying lengths. With none, the word stays short.
inline void stretch(const Plan &plan) {
  auto fits = [&](Int length) {
    now.freeLength = length;
    for (int tries = 0; tries < 4; tries++, now.seed++)
      if (run(plan).isLegal) return true;
    return false;
  };
  Int low = 8, high = 16;
  if (!fits(low) || now.guessedLength) return;
  for (; fits(high); low = high, high *= 2)
    if (high > LONGEST_WORD) return;
  while (high - low > 1) (fits((low + high) / 2) ? low : high) = (low + high) / 2;
  // A bound that is not round is more likely some other rule, which long words seldom meet.
  if (fits(low)) save(0), describe(low % 10 == 0 ? now.units : 0);
}

inline void makeLarge(Int goal) {
  Int largest = 0;
  bool isGuess = false;
  auto keep = [&](const Outcome &outcome) {
    // Far below the goal, it is more likely a corner that the validator overlooks than a test.
    bool isLarge = 100 * outcome.units >= std::min<Int>(goal, 100000);
    if (isLarge && outcome.units > largest) largest = outcome.units, isGuess = now.guessedLength, save(0), describe(goal);
  };
  // The size of a small input is not known, so the largest so far stands in for it.
  for (Int smallGoal = 0; hasTime(2 * largest >= goal && largest > 0 ? 0 : 1); now.seed++) {
    Plan plan;
    now.isSmall = true;
    run(plan);
    if (!run(plan).isLegal || now.seed > 0) {
      auto note = [&](const Outcome &outcome) { smallGoal = std::max(smallGoal, outcome.units); };
      climb(plan, MOST_UNITS, SMALL_TRIES, note);
      if (run(plan).isLegal) undoNeedless(plan);
    }
    now.isSmall = false, plan.redraws.clear();
    climb(plan, goal, 12, keep);
    if (isGuess && 2 * largest >= goal && largest < 1000) return stretch(plan);
  }
}

inline void makeSmall(int wanted) {
  for (int made = 0; made < wanted && hasTime(); now.seed++) {
    Plan plan;
    run(plan);
    for (int line : now.used)
      if (!now.sites[line].repeats || chance() % 4 == 0) plan.manners[line] = chance() % 2 ? RANDOM : SPREAD;
    climb(plan, 0, SMALL_TRIES, [&](const Outcome &) { save(made++); });
  }
}

inline void readSample() {
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    if (!line.empty()) now.closingWords.clear();
    for (std::string word; words >> word; now.closingWords.push_back(word)) now.sampleWords.push_back(word);
  }
  auto isCount = [](const std::string &word) { return word.size() < 4 && word.find_first_not_of("-0123456789") == word.npos; };
  auto &words = now.sampleWords;
  if (!std::all_of(words.begin(), words.end(), isCount)) words.erase(std::remove_if(words.begin(), words.end(), isCount), words.end());
}

// The first call takes over the process. Those from the tries return at once.
inline void takeOver(char **given) {
  if (arguments) return;
  arguments = given;
  readSample();
  std::string mode = given[1];
  if (mode == "survey") survey(), std::exit(0);
  now.theme = Manner(std::atoi(given[2])), now.rounds = std::atoll(given[3]), now.mustClose = std::atoi(given[4]);
  chance.seed(now.theme);
  mode == "large" ? makeLarge(std::atoll(given[5])) : makeSmall(std::atoi(given[5]));
  std::exit(0);
}
}  // namespace backwards
