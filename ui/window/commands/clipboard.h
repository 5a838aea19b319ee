#pragma once

#include "ui/export/handout.h"
#include "ui/paint/board_geometry.h"

namespace knightfall {

class CasePaster;
class Notices;
class WalkView;

/// Copy and paste. Each says what it did, or why it did nothing, in a notice.
class Clipboard {
public:
    Clipboard(CasePaster& paster, const WalkView& view, Notices& notices);

    /// Copies the figure that Export PNG would write.
    void copyPicture();
    /// Copies the answer with all its digits: in `unit`, or else as it is shown.
    void copyAnswer(std::optional<Unit> unit = {});
    /// Copies the shown values of `range`, or of the whole board.
    void copyTable(std::optional<Region> range = {});

    void copyTableAs(Markup markup);
    /// Opens the test case or the text board that is on the clipboard.
    void paste();

private:
    void copyMatrix(const Picture& picture);
    [[nodiscard]] const Picture* pictureToCopy() const;

    CasePaster& m_paster;
    const WalkView& m_view;
    Notices& m_notices;
};

} // namespace knightfall
