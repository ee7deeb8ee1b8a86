// Words that match testlib's patterns: sets, counts, groups and alternatives, with spaces ignored unless escaped.
#pragma once
#include <cstring>
#include <set>
#include "draw.h"

namespace backwards {
constexpr Int UNBOUNDED = 10000000;
// A word's length, its letters and its choice among alternatives are sites of their own.
constexpr int LETTERS = 100000, CHOICE = 200000;

struct Piece {
  std::string letters;
  std::vector<std::vector<Piece>> alternatives;
  Int least = 1, most = 1;
};

inline std::string sampleLetters() {
  std::set<char> seen;
  for (const std::string &word : now.sampleWords) seen.insert(word.begin(), word.end());
  return {seen.begin(), seen.end()};
}

inline std::string letterSet(const char *&at) {
  std::string named;
  bool isNegated = *at == '^';
  for (at += isNegated; *at && *at != ']'; at++) {
    if (*at == ' ') continue;
    if (*at == '-' && !named.empty() && at[1] != ']')
      for (char last = *++at; named.back() < last;) named += named.back() + 1;
    else named += *at == '\\' ? *++at : *at;
  }
  if (!isNegated) return named;
  // Such a set is wider than the statement's, so the sample shows which letters belong.
  for (const std::string &known : {sampleLetters(), std::string("abcdefghijklmnopqrstuvwxyz")}) {
    std::string others;
    for (char letter : known)
      if (named.find(letter) == named.npos) others += letter;
    if (!others.empty()) return others;
  }
  return "0";
}

inline Piece parse(const char *&at) {
  Piece group{"", {{}}};
  for (; *at && *at != ')'; at += *at != 0) {
    std::vector<Piece> &row = group.alternatives.back();
    if (*at == '|') group.alternatives.emplace_back();
    else if (*at == '(') row.push_back(parse(++at));
    else if (*at == '[') row.push_back({letterSet(++at)});
    else if (!row.empty() && std::strchr("?*+", *at))
      row.back().least = *at == '+', row.back().most = *at == '?' ? 1 : UNBOUNDED;
    else if (!row.empty() && *at == '{') {
      char *end;
      row.back().least = row.back().most = std::strtoll(at + 1, &end, 10);
      if (*end == ',') row.back().most = std::strtoll(end + 1, &end, 10);
      at = end;
    } else if (*at != ' ') row.push_back({std::string(1, *at == '\\' ? *++at : *at)});
  }
  return group;
}

inline Int lengthOf(const Piece &piece, int line) {
  if (piece.least == piece.most) return piece.least;
  if (piece.most == 1) return now.draw(line + CHOICE, 0, 1, RANDOM);
  if (piece.most < UNBOUNDED) return now.draw(line, piece.least, piece.most, now.theme == FRESH ? NEAR : HIGHEST);
  // The pattern sets no limit, so the word is short unless a rule ties it to an earlier number.
  Manner manner = now.mannerOf(now.sites[line], RANDOM);
  bool isEcho = manner >= ECHO && manner <= ECHO_3;
  if (now.freeLength && !isEcho && !now.sites[line].repeats) return now.visit(line), now.freeLength;
  now.guessedLength |= !isEcho && !now.sites[line].repeats;
  return now.draw(line, piece.least, isEcho ? UNBOUNDED : 8, RANDOM);
}

inline void spell(const Piece &piece, int line, std::string &word) {
  Int length = lengthOf(piece, line), last = piece.letters.size() - 1;
  if (last < 0) {
    for (Int turn = 0; turn < length && !piece.alternatives.empty(); turn++) {
      Int options = piece.alternatives.size();
      for (const Piece &part : piece.alternatives[options > 1 ? now.draw(line + CHOICE, 0, options - 1, RANDOM) : 0])
        spell(part, line, word);
    }
    return;
  }
  now.count(length);
  Site &site = now.visit(line + LETTERS);
  Manner manner = now.mannerOf(site, now.theme == NEAR ? LOWEST : now.theme);
  for (Int index = 0; index < length; index++)
    word += piece.letters[now.inManner(manner == FRESH ? RANDOM : manner, site, line + LETTERS, site.last++, 0, last)];
}

// With no pattern to go by, the sample shows what words there are.
inline std::string word(int line, const std::string &pattern) {
  static std::map<std::string, Piece> parsed;
  std::string word;
  bool isFree = (pattern.empty() || pattern.rfind("[^", 0) == 0) && (!now.freeLength || now.sites[line].repeats);
  if (now.isClosing(line)) word = now.closingWord();
  else if (isFree && !now.sampleWords.empty() && now.mannerOf(now.sites[line], SAMPLE) == SAMPLE) {
    now.guessedLength |= !now.visit(line).repeats;
    word = now.sampleWords[now.uniform(0, now.sampleWords.size() - 1)];
    now.count(word.size());
  } else {
    std::string letters = "[" + (now.sampleWords.empty() ? "a-z" : now.sampleWords.back()) + "]+";
    auto [known, isNew] = parsed.try_emplace(pattern.empty() ? letters : pattern);
    if (const char *at = known->first.c_str(); isNew) known->second = parse(at);
    // So that the word's own site comes first, whatever its parts.
    if (now.sites[line].calls == 0 || now.used[0] == line) now.visit(line);
    spell(known->second, line + 3 * LETTERS, word);
  }
  now.text += word;
  return word;
}
}  // namespace backwards
