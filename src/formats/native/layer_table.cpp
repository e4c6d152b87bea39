#include "formats/native/layer_table.hpp"

#include "formats/catalog.hpp"
#include "formats/native/toml_text.hpp"
#include "formats/settings/setting_keys.hpp"
#include "formats/settings/settings.hpp"

namespace juliascope {
namespace {

Layer withKeys(const toml::table& table, std::span<const LayerSetting> settings, Layer layer) {
    for (const LayerSetting& setting : settings) {
        if (setting.name == "palette") {
            applyPaletteKey(table, layer);
        } else {
            applyKey(table, setting, layer);
        }
    }
    return layer;
}

Layer usualLayer(const std::vector<Layer>& usual, std::size_t index) {
    if (index < usual.size()) {
        return usual[index];
    }
    Layer layer = usual.front();
    layer.blend = Blend::Normal;
    layer.opacity = 1;
    layer.shown = true;
    layer.name.clear();
    return layer;
}

}  // namespace

void applyPaletteKey(const toml::table& table, Layer& layer) {
    if (const toml::table* palette = table["palette"].as_table()) {
        layer.palette = paletteFromTable(*palette);
    } else {
        applyKey(table, *std::ranges::find(layerSettings(), "palette", &LayerSetting::name), layer);
    }
}

Layer withColorKeys(const toml::table& table, Layer layer) {
    return withKeys(table, colorSettings(), std::move(layer));
}

std::vector<Layer> layersFromTables(const toml::node& tables, const std::vector<Layer>& usual) {
    if (!tables.is_array_of_tables()) {
        refuseAt(tables.source(), "layer: expected [[layer]] tables, with double brackets");
    }
    std::vector<std::string_view> keys;
    std::ranges::transform(layerSettings(), std::back_inserter(keys), &LayerSetting::name);
    std::vector<Layer> layers;
    for (const toml::node& node : *tables.as_array()) {
        if (layers.size() == maxLayers) {
            refuseAt(node.source(), fmt::format("layer: there can be at most {}", maxLayers));
        }
        checkKeys(*node.as_table(), keys);
        layers.push_back(
            withKeys(*node.as_table(), layerSettings(), usualLayer(usual, layers.size())));
    }
    return layers;
}

std::string formatLayerChanges(const std::vector<Layer>& usual, const std::vector<Layer>& layers,
                               std::string_view name) {
    std::string text;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Layer before = usualLayer(usual, index);
        text += fmt::format("\n[[{}]]\n{}", name,
                            formatChanges(layerSettings(), before, layers[index]));
        if (before.palette != layers[index].palette) {
            text += fmt::format("\n[{}.palette]\n{}", name, formatPalette(layers[index].palette));
        }
    }
    return text;
}

std::string formatLayers(const std::vector<Layer>& layers, std::string_view name) {
    const Layer usual = defaultLayer();
    std::string text;
    for (const Layer& layer : layers) {
        text += fmt::format("\n[[{}]]\n", name);
        for (const LayerSetting& setting : layerSettings()) {
            text += formatKey(setting, layer, usual);
        }
        text += fmt::format("\n[{}.palette]\n{}", name, formatPalette(layer.palette));
    }
    return text;
}

Look lookFromTable(const toml::table& table) {
    checkKeys(table, {"name", "layer"});
    if (!table["name"].is_string() || !table.contains("layer")) {
        refuseAt(table.source(), "look: expected a name, in quotes, and [[look.layer]] tables");
    }
    // A library has no version. Its looks always name their rank, unless they are older than that.
    Layer usual = defaultLayer();
    usual.rank = 0;
    return {table["name"].ref<std::string>(), layersFromTables(table.at("layer"), {usual})};
}

std::string formatLook(const Look& look) {
    return fmt::format("name = {}\n{}", tomlString(look.name),
                       formatLayers(look.layers, "look.layer"));
}

}  // namespace juliascope
