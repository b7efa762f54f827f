import { app } from "./app.js";

const port = Number(process.env.PORT ?? 3000);
app.listen(port, "127.0.0.1", () => console.log(`Roombook is on port ${port}`));
