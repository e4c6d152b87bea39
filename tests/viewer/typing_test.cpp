#include <fmt/format.h>

#include <set>

#include "formats/catalog.hpp"
#include "numbers/big.hpp"
#include "render/renderer.hpp"
#include "support/viewer_process.hpp"
#include "viewer/state/formula_draft.hpp"

namespace juliascope {
namespace {

std::optional<Scene> afterTyping(FormulaDraft& draft, const std::string& text, const Scene& scene) {
    draft.type(text);
    return draft.take(scene);
}

TEST(FormulaDraft, ATextWithoutASeedWaitsForAPauseAndShowsAJuliaSet) {
    const Scene origin = presetScene("mandelbrot");
    FormulaDraft draft(origin);
    draft.type("z", 5);
    EXPECT_FALSE(draft.take(origin, 5.2));
    draft.type("z2", 5.2);
    EXPECT_FALSE(draft.take(origin, 9));
    draft.type("z^2 - 1", 10);
    EXPECT_EQ(draft.take(origin, 11).value().plane, Plane::Julia);
    draft.type("z^3 + c", 12);
    EXPECT_TRUE(draft.take(origin, 12));
}

TEST(FormulaDraft, AMistakeKeepsTheSceneAndGoingBackRestoresThePlace) {
    const Scene origin = presetScene("deep-100");
    FormulaDraft draft(origin);
    EXPECT_FALSE(afterTyping(draft, "  z^2 + c)", origin));
    EXPECT_EQ(draft.mistake()->place.begin, 9);

    const Scene other = afterTyping(draft, "z^2 + c/z", origin).value();
    EXPECT_FALSE(draft.mistake());
    EXPECT_GT(other.view.span.value(), 0.5);
    EXPECT_EQ(afterTyping(draft, "z^2 + c", other), origin);
}

TEST(DeviceFormulaDraft, TheFirstPictureOfANewFormulaHasMuchToSee) {
    for (const char* text : {"z^3 - p z + c", "c z (1 - z^2)", "z^2 + c/z^2"}) {
        FormulaDraft draft(defaultScene());
        Scene scene = afterTyping(draft, text, defaultScene()).value();
        scene.size = {48, 32};
        scene.iterations = 200;
        const auto counts = Renderer(testPrograms()).count({scene});
        EXPECT_GE(std::set(counts.begin(), counts.end()).size(), 15) << text;
    }
}

class WindowExplorerTyping : public WindowTest {};

void dragHandle(const ViewerProcess& viewer, const std::string& parameter, int right, int up) {
    const Rect handle = viewer.control(parameter + " handle");
    const int x = handle.x + handle.size.width / 2;
    const int y = handle.y + handle.size.height / 2;
    viewer.send(
        fmt::format("mousemove {} {} mousedown 1 sleep 0.2 mousemove {} {} sleep 0.2 mouseup 1", x,
                    y, x + right, y - up));
}

TEST_F(WindowExplorerTyping, ThePictureFollowsAMistakeIsMarkedAndAHandleMovesItsParameter) {
    const std::string text = "z^3 - p z + c";
    ViewerProcess viewer({"--no-animate"});
    viewer.waitUntilStill();
    viewer.type("formula text", text);
    viewer.waitFor([&](const Inspection& seen) { return seen.scene.formula.text() == text; });
    viewer.send("type )");
    const Inspection mistaken = viewer.waitForText("never opened");
    EXPECT_TRUE(mistaken.controls.contains("formula mistake"));
    EXPECT_EQ(mistaken.scene.formula.text(), text);
    viewer.send("key BackSpace Return");

    const Inspection before = viewer.waitUntilStill();
    dragHandle(viewer, "p", 30, 20);
    const Complex wanted =
        before.scene.parameters.at("p").value() + Complex(30, 20) * pixelSideIn(before);
    const Inspection after = viewer.waitFor([&](const Inspection& seen) {
        return seen.still &&
               std::abs(seen.scene.parameters.at("p").value() - wanted) < pixelSideIn(before);
    });
    EXPECT_EQ(after.scene.seed, before.scene.seed);
    EXPECT_EQ(viewer.quit().formula.text(), text);
}

TEST_F(WindowExplorerTyping, AHandleMovesItsParameterOnTheScaleOfADeepView) {
    const std::string digits = "0.1234567890123456789012345";
    ViewerProcess viewer({"--formula=z^2 + c + p z", "--param=p=" + digits, "--center=3i",
                          "--span=1e-400", "--no-animate", "--resolution=900x440"});
    const Inspection before = viewer.waitUntilStill();
    dragHandle(viewer, "p", -30, 20);
    const double height = viewer.control("picture").size.height;
    const Point moved = viewer.quit().parameters.at("p");
    const FloatExp way = difference(moved, before.scene.parameters.at("p"));
    const Complex pixels = height * (way / before.scene.view.offsetAt(1)).value();
    EXPECT_LT(std::abs(pixels - Complex(-30, 20)), 1) << pixels;
}

TEST_F(WindowExplorerTyping, AFormulaWithoutASeedPromisesNoJuliaSet) {
    ViewerProcess viewer({"--formula=frm:A { z = 1/pixel: z = z*z - 1, |z| < 4 }", "--no-animate",
                          "--resolution=800x700"});
    EXPECT_TRUE(viewer.waitForText("This formula has no seed c").scene.isParameterPlane());
}

TEST_F(WindowExplorerTyping, NoHandleLiesUnderTheMap) {
    ViewerProcess viewer({"--formula=z^2 + c + 0p + 0q", "--param=p=1.5-0.5i", "--param=q=9-9i",
                          "--center=0", "--span=2.4", "--no-animate", "--resolution=900x440"});
    viewer.waitUntilStill();
    const Rect map = viewer.control("seed map");
    ASSERT_GT(map.x, viewer.control("picture").x);
    for (const char* name : {"p handle", "q handle"}) {
        const Rect handle = viewer.control(name);
        EXPECT_TRUE(handle.x + handle.size.width <= map.x || handle.y + handle.size.height <= map.y)
            << name;
    }
}

}  // namespace
}  // namespace juliascope
