#include "sudoku/clues/fewest/sieve.hpp"

#include <algorithm>
#include <bit>

#include <memory>

#include <utility>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sudoku/clues/fewest/sieve.cpp"
#include <hwy/foreach_target.h>

#include "sudoku/clues/fewest/needs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::fewest::HWY_NAMESPACE {
namespace {

class Sieve {
 public:
  Sifted run(const SieveJob& job, const Limits& limits) {
    job_ = &job;
    limits_ = &limits;
    result_ = {};

    waiting_ = 0;
    keep_unhit_sets();
    back_search_.begin(numbered_backs_, job.back, *job.sampler);
    result_.is_complete = search_fronts() && test_fronts(waiting_) && search_backs(true);
    return std::move(result_);
  }

 private:
  struct TakeFronts {
    bool operator()(Stems& stems) const { return sieve->take_fronts(stems); }
    Sieve* sieve;
  };

  void keep_unhit_sets() {
    of_job_.reserve(job_->fronts.size());
    of_batch_.reserve(job_->fronts.size());
    int kept = 0;
    for (std::size_t at = 0; at < job_->fronts.size(); ++at) {
      const Halves set{job_->fronts[at], job_->backs[at]};
      of_job_.fronts[kept] = set.front & job_->front.allowed;
      of_job_.backs[kept] = set.back;
      kept += ((set.front & job_->chosen.front) | (set.back & job_->chosen.back)) == 0 ? 1 : 0;
    }
    numbered_backs_.clear();
    Word number = 0;
    Word last = 0;
    for (Word& back : std::span(of_job_.backs).first(kept)) {
      if (back != std::exchange(last, back) && ++number <= kMostBacks)
        numbered_backs_.push_back(back);
      back |= number << kHalfWord;
    }
    of_job_.end_at(kept);
  }

  // The stages return false once enough has been listed.

  bool search_fronts() {
    if (job_->front.clues == 0) {
      fronts_[waiting_++] = 0;
      return true;
    }
    const int count = of_job_.count_up_to(0);
    within_front_.assign(of_job_.fronts.begin(), of_job_.fronts.begin() + count);
    std::ranges::sort(within_front_, {}, [](Word set) { return std::pair(count_bits(set), set); });
    within_front_.resize(count + kPadding, kEveryCell);
    return front_search_.run(within_front_.data(), count, job_->front);
  }

  /// Each pass completes every stem with one of its last cells.
  bool take_fronts(Stems& stems) {
    while (stems.count > 0) {
      const int count = std::exchange(stems.count, 0);
      std::fill_n(&stems.lasts[count], kPadding, 0);
      for (int at = 0; at < count; at += kWordsPerVector) {
        const Plane clues = hn::LoadU(Tag(), &stems.clues[at]);
        const Plane lasts = hn::LoadU(Tag(), &stems.lasts[at]);
        const Plane later = lasts & (lasts - hn::Set(Tag(), 1));
        hn::StoreU(clues | (lasts ^ later), Tag(), &fronts_[waiting_ + at]);
        const auto has_more = hn::Not(hn::Eq(later, no_lanes()));
        keep(clues, has_more, &stems.clues[stems.count]);
        stems.count += keep(later, has_more, &stems.lasts[stems.count]);
      }
      waiting_ += count;
      if (waiting_ < kBatch) continue;
      if (!test_fronts(kBatch)) return false;
      waiting_ -= kBatch;
      std::copy_n(&fronts_[kBatch], waiting_, fronts_.begin());
    }
    return true;
  }

  bool test_fronts(int count) {
    limits_->report_nodes(count);
    limits_->throw_if_reached();
    // Neighbours in the search share most of their clues.
    Word shared = kEveryCell;
    for (int at = 0; at < count; ++at) shared &= fronts_[at];
    keep_numbered_sets_that_miss(shared);
    for (int first = 0; first < count; first += kLanes) {
      const Plane failed = need_finder_.find(&fronts_[first], of_batch_, back_search_.needs());
      back_search_.add_fronts(&fronts_[first], count - first, failed);
    }
    return search_backs(false);
  }

  void keep_numbered_sets_that_miss(Word clues) {
    const int count = of_job_.count_up_to(kMostBacks);
    const Word* const fronts = of_job_.fronts.data();
    const Word* const backs = of_job_.backs.data();
    Word* const kept_fronts = of_batch_.fronts.data();
    Word* const kept_backs = of_batch_.backs.data();
    int kept = 0;
    for (int at = 0; at < count; at += kWordsPerVector) {
      const Plane some = hn::LoadU(Tag(), fronts + at);
      const auto missed = are_apart(some, hn::Set(Tag(), clues));
      keep(hn::LoadU(Tag(), backs + at), missed, kept_backs + kept);
      kept += keep(some, missed, kept_fronts + kept);
    }
    // The last vector may have reached past them.
    of_batch_.count = kept;
    of_batch_.end_at(of_batch_.count_up_to(kMostBacks));
  }

  bool search_backs(bool drains) {
    const int numbered = of_job_.count_up_to(kMostBacks);
    do {
      limits_->throw_if_reached();
      for (const Halves clues : back_search_.complete()) {
        if (hits_all_from(numbered, clues)) result_.listed.push_back(clues);
      }
      back_search_.complete().clear();
      if (result_.listed.size() >= job_->most_listed) return false;
    } while (back_search_.advance(drains));
    return true;
  }

  [[nodiscard]] bool hits_all_from(int first, Halves clues) const {
    for (int at = first; at < of_job_.count; at += kWordsPerVector) {
      const Plane hits = (hn::LoadU(Tag(), &of_job_.fronts[at]) & hn::Set(Tag(), clues.front)) |
                         (hn::LoadU(Tag(), &of_job_.backs[at]) & hn::Set(Tag(), clues.back));
      const auto missed = hn::And(hn::Eq(hits, no_lanes()), hn::FirstN(Tag(), of_job_.count - at));
      if (!hn::AllFalse(Tag(), missed)) return false;
    }
    return true;
  }

  NeedFinder need_finder_;
  BackSearch back_search_;
  FrontSearch<TakeFronts> front_search_{{this}};
  const SieveJob* job_ = nullptr;
  const Limits* limits_ = nullptr;
  Sifted result_;

  SetList of_job_;
  SetList of_batch_;
  std::vector<Word> numbered_backs_;
  std::vector<Word> within_front_;
  std::array<Word, kBatch + Stems::kCapacity> fronts_{};
  int waiting_ = 0;
};

Sifted sift_here(const SieveJob& job, const Limits& limits) {
  // Scratch memory only.
  thread_local const auto sieve = std::make_unique<Sieve>();
  return sieve->run(job, limits);
}

}  // namespace
}  // namespace gridsmith::sudoku::fewest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::sudoku::fewest {

HWY_EXPORT(sift_here);

Sifted sift(const SieveJob& job, const Limits& limits) {
  return HWY_DYNAMIC_DISPATCH(sift_here)(job, limits);
}

}  // namespace gridsmith::sudoku::fewest
#endif
