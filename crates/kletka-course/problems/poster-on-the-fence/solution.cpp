#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    vector<int> stack;
    long long best = 0;
    for (int i = 0; i <= n; i++) {
        while (!stack.empty() && (i == n || a[stack.back()] >= a[i])) {
            int top = stack.back();
            stack.pop_back();
            int left = -1;
            if (!stack.empty()) {
                left = stack.back();
            }
            best = max(best, a[top] * (i - left - 1));
        }
        stack.push_back(i);
    }
    cout << best << "\n";
}
