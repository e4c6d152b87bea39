#include "formula/fractint/translation.hpp"

#include <algorithm>

#include "formula/fractint/bailout.hpp"
#include "formula/fractint/machine.hpp"
#include "formula/fractint/predefined.hpp"

namespace juliascope::fractint {
namespace {

/// Which of a formula's variables are kept beside z.
enum class Keeping {
    Changing,   ///< Those that the loop sets. The others are worked out again in each step.
    OfPixel,    ///< Also those that init makes from the pixel.
    Lingering,  ///< All that are ever set, from one pixel to the next.
};

/// Runs init and the loop on a Machine, and finds what the next step needs of this one.
class Translator {
public:
    Translator(const Source& source, const Syntax& syntax, Translation& result, Keeping keeping,
               Fidelity fidelity = Fidelity::Literal)
        : source_(source),
          syntax_(syntax),
          result_(result),
          keeping_(keeping),
          math_(result.graph, fidelity, source.release),
          predefined_(math_, source, result.parameters),
          init_(math_, source, [this](const std::string& name) { return beforeInit(name); }),
          loop_(math_, source, [this](const std::string& name) { return beforeStep(name); }) {
        init_.run(syntax.init);
        if (isRandom()) {
            loop_.set("rand", predefined_.nextRandom(loop_.read("rand")));
        }
        loop_.run(syntax.loop);
    }
    Translator(const Translator&) = delete;
    Translator& operator=(const Translator&) = delete;
    Translator(Translator&&) = delete;
    Translator& operator=(Translator&&) = delete;
    ~Translator() = default;

    Expression start() { return init_.read("z"); }
    Expression step() { return loop_.read("z"); }
    /// These two are in terms of the point before the step.
    Expression goesOn() { return loop_.read(Machine::lastValue); }
    Expression ends() {
        const Expression fails = goesOn().then(Op::Unless, math_.number(1));
        const Expression pole = loop_.read(Machine::metPole);
        return pole.asNumber() == 0 ? fails : fails.then(Op::Max, pole);
    }

    /// Whether an orbit needs only z and the pixel.
    bool isPlain() {
        return std::ranges::none_of(std::array{start(), step(), ends()}, [](Expression value) {
            return value.node().uses(Op::Variable) || usesScreen(value);
        });
    }

    /// In terms of the point after the step, and of the one before it where it needs that.
    Expression afterStep(Expression value) {
        Graph& graph = result_.graph;
        std::map<NodeId, NodeId> copies{{math_.leaf(Op::Z).id, math_.leaf(Op::Previous).id}};
        if (step().node().followsOrbit()) {
            copies[step().id] = math_.leaf(Op::Z).id;
        }
        const auto copyOf = [&](NodeId id) { return copies.contains(id) ? copies.at(id) : id; };
        for (const NodeId id : graph.partsOf(value.id)) {
            if (const Node node = graph[id]; node.followsOrbit() && !copies.contains(id)) {
                const bool isBinary = operationOf(node.op).operands == 2;
                copies[id] = graph.add(node.op, copyOf(node.first),
                                       isBinary ? copyOf(node.second) : 0, node.detail);
            }
        }
        return {&graph, copyOf(value.id)};
    }

    /// Fills in the result, with variables.
    void keepVariables() {
        const std::optional<Expression> gauge = gaugeOf(goesOn());
        const Expression verdict = leafFor(Machine::lastValue);
        const NodeId zero = result_.graph.zero();
        const Expression next = math_.pair(ends().then(Op::Re), gauge.value_or(math_.number(0)));
        result_.variables = {{verdict.id, zero, zero, next.id}};
        result_.start = start().id;
        result_.step = step().id;
        result_.test = verdict.then(Op::Re).id;
        if (gauge) {
            result_.escapeLevel = levelOfGauge(verdict.then(Op::Im)).id;
        }
        addVariablesOf({start().id, step().id, next.id});
        if (keeping_ != Keeping::Lingering) {
            chooseJuliaStarts();
        }
    }

private:
    static bool usesScreen(Expression value) {
        return value.node().uses(Op::ScreenPixel) || value.node().uses(Op::ScreenSize);
    }

    [[nodiscard]] bool isRandom() const {
        return syntax_.read.contains("rand") || syntax_.read.contains("srand");
    }

    [[nodiscard]] bool changesInLoop(const std::string& name) const {
        return syntax_.setInLoop.contains(name) || name == "lastsqr" || name == "rand";
    }

    Expression leafFor(const std::string& name) {
        const auto index = std::ranges::find(names_, name) - names_.begin();
        if (index == std::ssize(names_)) {
            names_.push_back(name);
        }
        return math_.leaf(Op::Variable, static_cast<int>(index));
    }

    [[nodiscard]] const std::string& nameOf(NodeId leaf) const {
        return names_.at(result_.graph[leaf].detail);
    }

    [[nodiscard]] bool lingers(const std::string& name) const {
        return keeping_ == Keeping::Lingering && !Predefined::isOfPixel(name) &&
               (changesInLoop(name) || syntax_.setInInit.contains(name));
    }

    Expression beforeInit(const std::string& name) {
        if (lingers(name)) {
            return name == "z" ? math_.leaf(Op::Z) : leafFor(name);
        }
        return predefined_.valueOf(name, math_.leaf(Op::C));
    }

    Expression beforeStep(const std::string& name) {
        if (name == "z") {
            return math_.leaf(Op::Z);
        }
        if (changesInLoop(name) || lingers(name)) {
            return leafFor(name);
        }
        const Expression value = init_.read(name);
        const bool isCheap = value.node().isUniform() || value.node().op == Op::C;
        return isCheap || keeping_ == Keeping::Changing ? value : leafFor(name);
    }

    /// Adds those that the nodes read, and those that their own values need.
    void addVariablesOf(std::vector<NodeId> wanted) {
        std::vector<Variable>& variables = result_.variables;
        while (!wanted.empty()) {
            for (const NodeId id : result_.graph.partsOf(std::exchange(wanted, {}))) {
                if (result_.graph[id].op != Op::Variable ||
                    std::ranges::count(variables, id, &Variable::node) > 0) {
                    continue;
                }
                const std::string name = nameOf(id);
                const NodeId first = keeping_ == Keeping::Lingering
                                         ? predefined_.valueOf(name, math_.leaf(Op::C)).id
                                         : init_.read(name).id;
                const NodeId next = name == Machine::metPole ? id : loop_.read(name).id;
                variables.push_back({id, init_.read(name).id, first, next});
                wanted.insert(wanted.end(), {variables.back().start, next});
            }
        }
    }

    /// A formula that only starts z at the pixel is its own Julia form.
    void chooseJuliaStarts() {
        startAgain(Op::C);
        const Graph& graph = result_.graph;
        const bool usesSeed =
            graph[result_.step].uses(Op::C) ||
            std::ranges::any_of(result_.variables, [&](const Variable& variable) {
                return graph[variable.next].uses(Op::C) || graph[variable.juliaStart].uses(Op::C);
            });
        if (!usesSeed && graph[result_.start].op == Op::C) {
            startAgain(Op::Z);
        }
    }

    /// With that input as `pixel`. If that is the seed, z starts at the pixel whatever init says.
    void startAgain(Op pixel) {
        const bool isSeed = pixel == Op::C;
        Machine init(math_, source_, [&](const std::string& name) {
            return isSeed && name == "z" ? math_.leaf(Op::Z)
                                         : predefined_.valueOf(name, math_.leaf(pixel));
        });
        init.pin(isSeed ? "z" : "");
        init.run(syntax_.init);
        for (Variable& variable : std::span(result_.variables).subspan(1)) {
            if (const std::string name = nameOf(variable.node); !isSeed || changesInLoop(name)) {
                variable.juliaStart = init.read(name).id;
            }
        }
    }

    const Source& source_;
    const Syntax& syntax_;
    Translation& result_;
    Keeping keeping_;
    Arithmetic math_;
    Predefined predefined_;
    std::vector<std::string> names_;  ///< Of the variables' nodes, by their details.
    Machine init_;
    Machine loop_;
};

/// Empty if a deep view has rules for all of it.
std::string whyNoRules(Expression value) {
    const Graph& graph = *value.graph;
    std::vector<NodeId> parts = graph.partsOf(value.id);
    std::ranges::reverse(parts);  // A condition is named before the comparison in it.
    for (const NodeId id : parts) {
        switch (graph[id].isUniform() ? Op::Number : graph[id].op) {
            case Op::Floor: return "it rounds to whole numbers";
            case Op::When:
            case Op::Unless: return "it chooses between values with a condition";
            case Op::Less:
            case Op::LessOrEqual: return "it uses a comparison as a number";
            default: break;
        }
    }
    return "";
}

/// A test may compare, if it does nothing else with the outcome.
std::string whyNoRulesForTest(Expression test) {
    const Op op = test.node().op;
    const auto why = op == Op::Min || op == Op::Max ? whyNoRulesForTest : whyNoRules;
    const std::string first = why(test.first());
    return first.empty() ? why(test.second()) : first;
}

void addSmoothForm(const Source& source, const Syntax& syntax, Translation& result) {
    Translator smooth(source, syntax, result, Keeping::Changing, Fidelity::Smooth);
    const Expression test = oppositeOf(smooth.afterStep(smooth.goesOn()));
    for (const std::string& cause :
         {whyNoRules(smooth.step()), whyNoRules(smooth.start()), whyNoRulesForTest(test)}) {
        result.whyNotDeep = cause.empty() ? result.whyNotDeep : cause;
    }
    result.smooth = {
        .step = smooth.step().id, .test = test.id, .testsStart = false, .start = smooth.start().id};
}

std::optional<Translation> plainTranslation(const Source& source, const Syntax& syntax) {
    Translation result;
    Translator translator(source, syntax, result, Keeping::Changing);
    if (!translator.isPlain()) {
        return std::nullopt;
    }
    result.start = translator.start().id;
    result.step = translator.step().id;
    result.test = translator.afterStep(translator.ends()).id;
    if (const std::optional<Expression> gauge = gaugeOf(translator.goesOn())) {
        result.escapeLevel = levelOfGauge(translator.afterStep(*gauge)).id;
    }
    addSmoothForm(source, syntax, result);
    return result;
}

}  // namespace

Translation Translation::of(const Source& source, const Syntax& syntax) {
    if (std::optional<Translation> plain = plainTranslation(source, syntax)) {
        return std::move(*plain);
    }
    Translation result{.whyNotDeep = "it carries more than z from one step to the next"};
    Translator(source, syntax, result, Keeping::OfPixel).keepVariables();
    return result;
}

Translation Translation::remembering(const Source& source, const Syntax& syntax) {
    Translation result;
    Translator(source, syntax, result, Keeping::Lingering).keepVariables();
    return result;
}

}  // namespace juliascope::fractint
