#pragma once

class QWidget;

namespace knightfall {

class ScenarioDocument;

/// Opens a dialog in which the user words the document's title and question. It returns at once.
void editCaptions(QWidget* window, ScenarioDocument& document);

} // namespace knightfall
