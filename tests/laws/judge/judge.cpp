#include "laws/judge/judge.hpp"

#include <cstdio>

#include "laws/judge/laws.hpp"

namespace nwphx::laws {
namespace {

/// A scene is played on for this long once it breaks a law, to see how bad that gets.
constexpr int aftermathSteps = 60;

std::string describe(const Finding& finding) {
    std::array<char, 32> amount{};
    std::snprintf(amount.data(), amount.size(), "%.3g", finding.amount);
    const std::string number = finding.index < 0 ? "" : std::to_string(finding.index);
    return finding.subject + number + " " + finding.what + " " + amount.data();
}

}  // namespace

std::optional<Violation> judge(const Scene& scene, const Trial& trial) {
    Run run{scene, build(scene), {}, {}, {}};
    run.start = run.before = run.now = readState(scene, run.built, 0);
    const EnergyMeter meter(run);
    EnergyLaw energyLaw(run, meter.read(run));
    MomentumLaw momentumLaw;
    RestLaw restLaw(scene);
    MotionLaw motionLaw;

    std::optional<Violation> violation;
    for (bool over = false; !over && (violation || run.now.steps < trial.mostSteps);) {
        advance(scene, run.built, run.now.steps);
        const int steps = run.now.steps + 1;
        if (trial.meddle) trial.meddle(run.built, steps);
        run.before = std::move(run.now);
        run.now = readState(scene, run.built, steps);
        over = restLaw.isOver(run) || (violation && steps >= violation->steps + aftermathSteps);

        const Energy energy = meter.read(run);
        const std::array<Finding, lawNames.size()> findings{
            energyLaw.check(run, energy), momentumLaw.check(run), restLaw.check(run, energy),
            checkWalls(run, over),        checkJoints(run),       motionLaw.check(run)};
        for (std::size_t i = 0; i < findings.size(); ++i) {
            const auto law = static_cast<Law>(i);
            const Finding& finding = findings[i];
            if (finding.ratio <= 1 || trial.only.value_or(law) != law) continue;
            if (!violation) violation = {law, steps, finding.ratio, describe(finding)};
            if (violation->law == law && finding.ratio > violation->ratio)
                violation = {law, violation->steps, finding.ratio, describe(finding)};
        }
    }
    return violation;
}

}  // namespace nwphx::laws
