#include "core/mistakes/diagnosis.h"

#include "core/mistakes/counting.h"
#include "core/mistakes/suspects/pairs.h"
#include "core/mistakes/suspects/suspects.h"
#include "core/numbers/progress_part.h"

#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

constexpr std::size_t fewestAttempts = 40;

/// The last decimal place that the answers were rounded to, or else a tiny one.
double lastPlaceOf(std::span<const Attempt> attempts)
{
    for (const double place : {1e-5, 1e-6, 1e-7, 1e-8}) {
        const auto isMultiple = [place](const Attempt& attempt) {
            return !std::isfinite(attempt.got) || std::abs(std::remainder(attempt.got, place)) < place * 1e-4;
        };
        if (std::ranges::all_of(attempts, isMultiple))
            return place;
    }
    return 1e-9;
}

/// Mistakes that together give some answers.
using Account = std::vector<Diagnosis>;

/// One account for each single mistake that gives all these answers.
std::vector<Account> singleAccounts(std::span<const Attempt> attempts)
{
    if (attempts.size() < fewestAttempts || std::ranges::all_of(attempts, &Attempt::isRight))
        return {};
    const Evidence evidence(attempts);
    std::vector<Account> accounts;
    for (const std::vector<Suspect>& suspects :
         {countingSuspects(), edgeSuspects(), memoSuspects(evidence), gluedKeySuspects(evidence),
          moveSuspects(evidence), tableSuspects()}) {
        for (const Suspect& suspect : suspects) {
            const auto isSameMistake = [&](const Account& account) {
                return account.front().mistake == suspect.diagnosis.mistake;
            };
            if (std::ranges::none_of(accounts, isSameMistake) && evidence.isExplainedBy(suspect.model))
                accounts.push_back({suspect.diagnosis});
        }
    }
    return accounts;
}

std::vector<Account> pairAccounts(std::span<const Attempt> attempts)
{
    // Among so many pairs, some give nothing but 0 and 1, as any number of other mistakes do.
    if (std::ranges::none_of(attempts, [](const Attempt& each) {
            return std::isfinite(each.got) && each.got != 0 && each.got != 1;
        }))
        return {};
    std::vector<Account> accounts;
    for (const Correction& correction : corrections()) {
        for (Account& account : singleAccounts(correction.of(attempts))) {
            if (account.front().mistake != correction.mistake) {
                account.push_back({correction.mistake});
                accounts.push_back(account);
            }
        }
    }
    const Evidence evidence(attempts);
    forEachLoopPair([&](const Diagnosis& first, const Diagnosis& second, const MistakeModel& model) {
        if (evidence.isExplainedBy(model))
            accounts.push_back({first, second});
    });
    return accounts;
}

/// The mistakes that every account has. Particulars on which the accounts differ are left out.
MistakesFound sharedBy(const std::vector<Account>& accounts)
{
    MistakesFound findings;
    for (const Diagnosis& diagnosis : accounts.front()) {
        std::vector<Diagnosis> alike;
        for (const Account& account : accounts)
            std::ranges::copy_if(account, std::back_inserter(alike),
                                 [&](const Diagnosis& each) { return each.mistake == diagnosis.mistake; });
        if (alike.size() < accounts.size())
            continue;
        const auto shared = [&]<typename Particular>(Particular Diagnosis::*member) {
            return std::ranges::count(alike, diagnosis.*member, member) == std::ssize(alike)
                       ? diagnosis.*member
                       : Particular();
        };
        const bool hasOneBoard =
            shared(&Diagnosis::rows) == diagnosis.rows && shared(&Diagnosis::columns) == diagnosis.columns;
        Diagnosis common{.mistake = diagnosis.mistake,
                         .missing = shared(&Diagnosis::missing),
                         .surplus = shared(&Diagnosis::surplus)};
        if (hasOneBoard) {
            common.rows = diagnosis.rows;
            common.columns = diagnosis.columns;
        }
        findings.mistakes.push_back(common);
    }
    findings.areComplete = findings.mistakes.size() == accounts.front().size();
    std::ranges::sort(findings.mistakes, {}, &Diagnosis::mistake);
    return findings;
}

/// The mistake that explains the answers up to one move past the first wrong one. Without that further move,
/// a move too few would look like a knight that never falls.
MistakesFound earliestMistake(std::span<const Attempt> attempts)
{
    std::vector<Attempt> early(attempts.begin(), attempts.end());
    int firstMoves = limits::moves;
    for (const Attempt& attempt : attempts) {
        if (!attempt.isRight())
            firstMoves = std::min(firstMoves, attempt.tried.moves);
    }
    std::erase_if(early, [last = firstMoves + 1](const Attempt& each) { return each.tried.moves > last; });
    if (const std::vector<Account> accounts = singleAccounts(early); accounts.size() == 1)
        return {accounts.front()};
    if (losesWithoutAMove(attempts))
        return {{{Mistake::ZeroMovesLose}}};
    return {};
}

} // namespace

Evidence::Evidence(std::span<const Attempt> attempts)
    : m_attempts(attempts.begin(), attempts.end()), m_lastPlace(lastPlaceOf(attempts))
{
    std::ranges::sort(m_attempts, isSmaller, [](const Attempt& each) { return ProblemCase::of(each.tried); });
    std::stable_partition(m_attempts.begin(), m_attempts.end(),
                          [](const Attempt& attempt) { return !attempt.isRight(); });
}

std::optional<double> Evidence::answerTo(const Case& asked) const
{
    const auto found = std::ranges::find(m_attempts, asked, &Attempt::tried);
    return found == m_attempts.end() ? std::nullopt : std::optional(found->got);
}

bool Evidence::isRightUpTo(int moves) const
{
    return std::ranges::all_of(
        m_attempts, [moves](const Attempt& each) { return each.tried.moves > moves || each.isRight(); });
}

bool Evidence::isExplainedBy(const MistakeModel& model) const
{
    std::ptrdiff_t explained = 0;
    for (const Attempt& attempt : m_attempts) {
        const std::optional<double> predicted = model(attempt.tried);
        if (!predicted)
            continue;
        // Six significant digits are what C++ prints unasked.
        const bool agrees = std::isfinite(*predicted) ? std::abs(attempt.got - *predicted) <=
                                                            m_lastPlace + 1e-5 * std::abs(*predicted)
                                                      : !std::isfinite(attempt.got);
        if (!agrees)
            return false;
        explained += attempt.isRight() ? 0 : 1;
    }
    return explained >= fewestWrong;
}

MistakesFound diagnose(std::span<const TriedCase> results)
{
    if (!results.empty() && !results.front().tried.isClassic()) {
        const std::optional<Mistake> mistake = mistakeInCounts(results);
        return mistake ? MistakesFound{{{*mistake}}, true} : MistakesFound();
    }
    std::vector<Attempt> attempts;
    for (const TriedCase& result : results)
        attempts.push_back({result.tried.classic(), result.got, result.expected});
    if (attempts.size() < fewestAttempts || std::ranges::all_of(attempts, &Attempt::isRight))
        return {};
    for (const auto search : {singleAccounts, pairAccounts}) {
        if (const std::vector<Account> accounts = search(attempts); !accounts.empty())
            return sharedBy(accounts);
    }
    return earliestMistake(attempts);
}

std::vector<Mistake> mistakesGiving(const Case& asked, const TypedNumber& answer, const Progress& progress)
{
    std::vector<Mistake> found;
    for (const std::vector<Suspect>& suspects :
         {countingSuspects(), edgeSuspects(), likelyMemoSuspects(asked), likelyMoveSuspects(),
          tableSuspects()}) {
        for (const auto& [diagnosis, model] : suspects) {
            tell(progress, 0);
            const bool isFound = std::ranges::count(found, diagnosis.mistake) > 0;
            if (!isFound && answer.isRounded(model(asked).value_or(NAN), 4))
                found.push_back(diagnosis.mistake);
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace knightfall
