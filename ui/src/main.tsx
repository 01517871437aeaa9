import "./shared/styles/tokens.css";
import "./shared/styles/base.css";
import "./shell/i18n/setup";
import { QueryClientProvider } from "@tanstack/react-query";
import { setNonce } from "get-nonce";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { toMessage } from "./shared/backend/message";
import { queryClient } from "./shared/backend/queries";
import { call } from "./shared/backend/tauri";
import { styleNonce } from "./shared/controls/nonce";
import { App } from "./shell/app/App";
import { speak } from "./shell/app/appearance";
import { Crash, Fatal } from "./shell/app/Crash";
import { loadFonts } from "./shell/app/fonts";
import { keepTextMenusOnly } from "./shell/commands/contextMenu";

setNonce(styleNonce);
document.addEventListener("contextmenu", keepTextMenusOnly);

const root = createRoot(document.getElementById("root") ?? document.body);
Promise.all([call("startup", {}), loadFonts()]).then(
  ([startup]) => {
    speak(startup.settings.locale);
    root.render(
      <StrictMode>
        <QueryClientProvider client={queryClient}>
          <Crash>
            <App startup={startup} />
          </Crash>
        </QueryClientProvider>
      </StrictMode>,
    );
  },
  (reason: unknown) => root.render(<Fatal cause={toMessage(reason)} />),
);
