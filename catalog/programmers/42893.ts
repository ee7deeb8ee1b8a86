import { defineProblem, type Random } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { largest, listOf, tally } from "../shared/lists.ts";

const OWN_URL = /<meta property="og:url" content="(https:\/\/[^"]+)"\/>/;
const LINK = /<a href="(https:\/\/[^"]+)">/g;

function pageOf(site: string, body: string): string {
  const html = '<html lang="ko" xml:lang="ko" xmlns="http://www.w3.org/1999/xhtml">';
  const head = `<head>\n  <meta charset="utf-8">\n  <meta property="og:url" content="https://${site}"/>\n</head>  `;
  return `${html}\n${head}\n<body>\n${body}\n</body>\n</html>`;
}

function wordsOf(page: string): string[] {
  return page.toLowerCase().split(/[^a-z]+/);
}

function linkTo(site: string): string {
  return `<a href="https://${site}"></a>`;
}

// The statement leaves open whether tags count as text, and how a repeated link counts, so neither arises here.
// A page has 0, 1, 2 or 4 links, so that equal scores are equal in floating point too.
function makePages(random: Random, word: string): string[] {
  const count = random.size(1, 20, 4);
  const sites = listOf(count + 4, (index) => `s${index}.com`);
  const words = [word, word.toUpperCase(), word.toLowerCase(), word + word, `${word}z`, "zz"];
  return sites.slice(0, count).map((site) => {
    const text = random.array(
      random.size(0, 40, 4),
      () => random.pick(words) + random.pick([" ", "0", "@", "_", "\n"]),
    );
    const others = sites.filter((other) => other !== site);
    const links = random.pick([0, 1, 2, 4]);
    const targets = shuffled(random, others.slice(0, Math.max(count, links))).slice(0, links);
    return pageOf(
      site,
      text.join("") + targets.map((target) => linkTo(target)).join(random.pick(["\n", ""])),
    );
  });
}

function arePages(pages: string[]): boolean {
  return (
    pages.length >= 1 &&
    pages.length <= 20 &&
    pages.every((page) => page.length <= 1500 && OWN_URL.test(page))
  );
}

export default defineProblem({
  title: "매칭 점수",
  level: 3,
  samples: [
    {
      input: [
        "blind",
        [
          pageOf(
            "a.com",
            'Blind Lorem Blind ipsum dolor Blind test sit amet, consectetur adipiscing elit. \n<a href="https://b.com"> Link to b </a>',
          ),
          pageOf(
            "b.com",
            'Suspendisse potenti. Vivamus venenatis tellus non turpis bibendum, \n<a href="https://a.com"> Link to a </a>\nblind sed congue urna varius. Suspendisse feugiat nisl ligula, quis malesuada felis hendrerit ut.\n<a href="https://c.com"> Link to c </a>',
          ),
          pageOf(
            "c.com",
            'Ut condimentum urna at felis sodales rutrum. Sed dapibus cursus diam, non interdum nulla tempor nec. Phasellus rutrum enim at orci consectetu blind\n<a href="https://a.com"> Link to a </a>',
          ),
        ],
      ],
      answer: 0,
    },
    {
      input: [
        "Muzi",
        [
          pageOf(
            "careers.kakao.com/interview/list",
            '<a href="https://programmers.co.kr/learn/courses/4673"></a>#!MuziMuzi!)jayg07con&&\n',
          ),
          pageOf("www.kakaocorp.com", 'con%\tmuzI92apeach&2<a href="https://hashcode.co.kr/tos"></a>\n\n\t^'),
        ],
      ],
      answer: 1,
    },
  ],
  input(io) {
    const word = io.json(() => io.word([1, 12], "a-zA-Z"));
    io.require(
      !wordsOf(pageOf("s0.com", linkTo("s0.com"))).includes(word.toLowerCase()),
      "the word is in the tags",
    );
    return { word, pages: io.json(() => io.built((random) => makePages(random, word), arePages)) };
  },
  // Each page shares its own count equally among its links.
  answer({ word, pages }) {
    const urls = pages.map((page) => OWN_URL.exec(page)![1]);
    const counts = pages.map((page) => tally(wordsOf(page)).get(word.toLowerCase()) ?? 0);
    const scores = [...counts];
    for (const [from, page] of pages.entries()) {
      const targets = [...page.matchAll(LINK)].map(([, url]) => urls.indexOf(url));
      for (const to of targets) if (to >= 0) scores[to] += counts[from] / targets.length;
    }
    return scores.indexOf(largest(scores));
  },
});
