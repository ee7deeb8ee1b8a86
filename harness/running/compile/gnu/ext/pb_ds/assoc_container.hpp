// GCC's set with ranks, and its hash tables, for libc++ and MSVC. A change to the set moves up to half of its
// pointers, so it is slower than GCC's on large inputs.
#pragma once
#include <bits/stdc++.h>

namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag {};
struct tree_order_statistics_node_update {};

template <class Key, class Value, class Hash = std::hash<Key>>
using gp_hash_table = std::unordered_map<Key, Value, Hash>;
template <class Key, class Value, class Hash = std::hash<Key>>
using cc_hash_table = std::unordered_map<Key, Value, Hash>;

// With less_equal it holds equal keys, as GCC's does: find then fails, and the two bounds change places.
template <class Key, class Value, class Before = std::less<Key>, class... Policies>
class tree {
  static_assert(std::is_same<Value, null_type>::value, "only a set is imitated");

 public:
  using iterator = typename std::list<Key>::const_iterator;

  tree() = default;
  tree(const tree &other) { *this = other; }
  tree &operator=(const tree &other) {
    keys = other.keys, ranks.clear();
    for (iterator at = begin(); at != end(); ++at) ranks.push_back(at);
    return *this;
  }

  iterator begin() const { return keys.begin(); }
  iterator end() const { return keys.end(); }
  auto rbegin() const { return keys.rbegin(); }
  size_t size() const { return keys.size(); }
  bool empty() const { return keys.empty(); }
  void clear() { keys.clear(), ranks.clear(); }
  void swap(tree &other) { keys.swap(other.keys), ranks.swap(other.ranks); }

  iterator find_by_order(size_t rank) const { return rank < size() ? ranks[rank] : end(); }
  size_t order_of_key(const Key &key) const { return std::min(lower(key), upper(key)); }
  iterator lower_bound(const Key &key) const { return find_by_order(lower(key)); }
  iterator upper_bound(const Key &key) const { return find_by_order(upper(key)); }
  iterator find(const Key &key) const { return lower(key) < upper(key) ? lower_bound(key) : end(); }

  std::pair<iterator, bool> insert(const Key &key) {
    size_t rank = lower(key);
    if (rank < upper(key)) return {ranks[rank], false};
    return {*ranks.insert(ranks.begin() + rank, keys.insert(find_by_order(rank), key)), true};
  }
  iterator erase(iterator at) {
    if (at == end()) return at;
    ranks.erase(std::find(ranks.begin() + order_of_key(*at), ranks.end(), at));
    return keys.erase(at);
  }
  bool erase(const Key &key) {
    iterator at = find(key);
    return at != end() && (erase(at), true);
  }

 private:
  std::list<Key> keys;
  std::deque<iterator> ranks;

  template <class Holds>
  size_t countWhile(Holds holds) const { return std::partition_point(ranks.begin(), ranks.end(), holds) - ranks.begin(); }
  size_t lower(const Key &key) const { return countWhile([&](iterator at) { return Before()(*at, key); }); }
  size_t upper(const Key &key) const { return countWhile([&](iterator at) { return !Before()(key, *at); }); }
};
}  // namespace __gnu_pbds
