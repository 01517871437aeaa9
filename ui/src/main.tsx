import "./styles/tokens.css";
import "./styles/base.css";
import "./i18n/setup";
import { QueryClientProvider } from "@tanstack/react-query";
import { setNonce } from "get-nonce";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { Crash, Fatal } from "./app/Crash";
import { keepTextMenusOnly } from "./app/contextMenu";
import { loadFonts } from "./app/fonts";
import { styleNonce } from "./app/nonce";
import { toMessage } from "./backend/message";
import { queryClient } from "./backend/queries";
import { call } from "./backend/tauri";

setNonce(styleNonce);
document.addEventListener("contextmenu", keepTextMenusOnly);

const root = createRoot(document.getElementById("root") ?? document.body);
Promise.all([call("startup", {}), loadFonts()]).then(
  ([startup]) =>
    root.render(
      <StrictMode>
        <QueryClientProvider client={queryClient}>
          <Crash>
            <App startup={startup} />
          </Crash>
        </QueryClientProvider>
      </StrictMode>,
    ),
  (reason: unknown) => root.render(<Fatal cause={toMessage(reason)} />),
);
