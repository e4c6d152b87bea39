#include "formats/importers/par_file.hpp"

namespace juliascope {
namespace {

/// Fractint copies pixels by the symmetry that it is told, whether the set has it or not.
std::vector<std::string_view> trueSymmetries(const Scene& scene) {
    if (scene.isParameterPlane() && !scene.formula.has(Ability::Power)) {
        return {"none"};
    }
    const bool aboutAxis = scene.isParameterPlane() || scene.seed.im.isZero();
    // A parameter plane of degree n has the symmetry of n - 1 equal parts.
    const bool aboutOrigin = scene.isParameterPlane() ? scene.formula.power().degree % 2 == 1
                                                      : scene.formula.symmetry() == Parity::Even;
    std::vector<std::string_view> symmetries{"none"};
    if (aboutAxis) {
        symmetries.emplace_back("xaxis");
    }
    if (aboutOrigin) {
        symmetries.emplace_back("origin");
    }
    if (aboutAxis && aboutOrigin) {
        symmetries.insert(symmetries.end(), {"yaxis", "xyaxis"});
    }
    return symmetries;
}

}  // namespace

std::vector<KeyRule> parKeyRules(const Scene& scene) {
    using enum Loss;
    return {
        {None,
         "reset type params corners center-mag aspectdrift viewwindows maxiter colors map inside "
         "logmap logmode bailout periodicity"},
        {None, "float bfdigits mathtolerance perturbation fpu minstack debug debugflag iterincr"},
        // Those of other types and styles.
        {None,
         "formulafile formulaname function ismand rseed proximity lfile lname ifsfile ifs ifs3d "
         "miim orbitname 3dmode julibrot3d julibroteyes julibrotfromto orbitcorners screencoords "
         "orbitdrawmode orbitinterval olddemmcolors truemode"},
        // Those that act only with 3d=yes.
        {None,
         "stereo rotation perspective xyshift interocular converge crop bright xyadjust sphere "
         "scalexyz roughness waterline filltype lightsource smoothing latitude longitude radius "
         "transparent preview showbox coarse randomize ambient haze fullcolor usegrayscale "
         "monitorwidth targa_overlay background lightname ray brief"},
        // Those of the program.
        {None,
         "cyclerange cyclelimit video askvideo savename savetime savedir overwrite warn batch "
         "comment recordcolors maxlinelength maxhistory parmfile librarydirs tempdir workdir "
         "curdir orgfrmdir textcolors dither gif87a fastrestore virtual showdot showorbit "
         "orbitdelay orbitsave sound hertz volume atten attenuate polyphony wavetype attack decay "
         "sustain srelease scalemap autokey autokeyname exitmode exitnoask pixelzoom release"},
        // Those of screens and printers.
        {None,
         "adapter afi biospalette textsafe vesadetect tplus noninterlaced maxcolorres printer "
         "printfile comport linefeed title translate plotstyle halftone epsf colorps rleps"},
        {Style, "outside", {"iter", "-1"}},
        {Style, "fillcolor", {"normal"}},
        {Style, "biomorph", {"-1"}},
        {Style, "finattract truecolor nobof decomp distest potential ranges", {"n", "no", "0"}},
        {Picture,
         "passes",
         {"1", "2", "3", "g", "g1", "g2", "g3", "g4", "g5", "g6", "b", "t", "d", "s", "p"},
         "plots orbits in place of the set"},
        // The Julia types always start at the pixel.
        {scene.isParameterPlane() ? Picture : None, "initorbit", {"pixel"}, movesTheStart},
        {Picture, "bailoutest", {"mod"}, reshapesTheBailout},
        {Picture, "invert", {"0", "0/0", "0/0/0"}, "inverts the plane"},
        {Picture, "symmetry", trueSymmetries(scene), "forces a symmetry that this set lacks"},
        {Picture, "3d", {"n", "no"}, "makes a landscape of it"},
    };
}

}  // namespace juliascope
